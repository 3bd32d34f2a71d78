"""The method of Zhuang, Jing and Zhu (2006), and the baseline that they compared it with."""

from generator.mining.paper.pairs import nearest_pairs, paper_pairs

__all__ = ["nearest_pairs", "paper_pairs"]
