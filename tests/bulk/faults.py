"""Work for the pool's tests, in a module that a worker can import."""

import ctypes
import logging
import os

from extractor.errors import RulesError


def work(item):
    if item == "crash":
        ctypes.string_at(0)
    while item == "loop":
        pass
    if item == "warn":
        logging.getLogger("extractor").warning("mind this")
    if item == "raise":
        raise RulesError("bad rules")
    return item, os.getpid()
