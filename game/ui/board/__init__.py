"""The cards on the table: where they lie, how they move, and how the player handles them."""
