from ..storage.seen import holds, note

__all__ = ["holds", "note"]
