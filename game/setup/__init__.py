"""What makes a bare clone run. It uses the standard library alone."""
