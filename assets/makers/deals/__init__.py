"""Sifts the catalogues of deals."""
