"""The ways to play. Each is one small object that the session applies."""
