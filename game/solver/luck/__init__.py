"""What is luck and what is skill, over arrangements of the face-down cards. See docs/luck.md."""
