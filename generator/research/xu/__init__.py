"""Xu, Wong & Xia (2008): their iteration over a review, and their five tasks. It helps too little to ship."""
