"""The weights of the hints' judge, and the fitter that makes them."""
