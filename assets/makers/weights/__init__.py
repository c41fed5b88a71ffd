"""Fits the weights of the hints' judge."""
