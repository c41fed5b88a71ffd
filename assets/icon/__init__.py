"""The application's icon, and the script that renders it."""
