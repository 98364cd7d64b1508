"""The kinds of number that options take."""

import argparse


def count(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) < 10**12:
        raise argparse.ArgumentTypeError(f"'{text}' is no whole number from 1 up")
    return int(text)


def weight(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 100:
        raise argparse.ArgumentTypeError(f"'{text}' is no weight from 1 to 100")
    return int(text)
