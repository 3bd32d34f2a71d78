"""Who is meant: the credits, names in a review, and names that only several reviews can confirm.

`who` names the pairs of one review, from `candidates` and their `clues`. Once a film is mined, `uncredited`
names those whom the credits lack, from a `directory` of its reviews' names, where there is `proof`.
"""
