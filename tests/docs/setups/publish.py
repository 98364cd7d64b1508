from tests.docs.setups.watch_employers import prepare

__all__ = ["prepare"]
