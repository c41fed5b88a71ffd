"""Where the player's data lives."""

import os
from pathlib import Path


def player_folder() -> Path:
    if chosen := os.environ.get("RUSSIAN_SOLITAIRE_HOME"):
        return Path(chosen).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("russian-solitaire", appauthor=False)
