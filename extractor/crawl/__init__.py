"""Keeps a store up to date with sites. Called as `extractor.crawl(url, store)`, it is `extractor.crawl.run.crawl`."""

import sys
from types import ModuleType
from typing import Any


class _Callable(ModuleType):
    """Python binds the name `extractor.crawl` to this package, so it cannot also be bound to the function."""

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        from extractor.crawl.run import crawl

        return crawl(*arguments, **options)


sys.modules[__name__].__class__ = _Callable
