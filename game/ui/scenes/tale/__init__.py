"""The screens of the Tale."""
