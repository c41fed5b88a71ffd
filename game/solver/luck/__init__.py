"""What is luck and what is skill, judged over arrangements of the face-down cards.

`layout`, `winning` and `lines` keep to what numba can compile, for assets/makers/deals/.
docs/luck.md explains the method.
"""
