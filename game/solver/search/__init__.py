"""The search for a win, and the spaces that it runs in. docs/solver.md explains them."""
