"""Words that are nouns or verbs by their neighbours, as in "the pump moves water" and "the next move"."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from extractor.net.text.languages import Role
from extractor.net.text.words import Word


def mark_verbs(tokens: NDArray[Any], words: list[Word]) -> None:
    """Where such a word is a verb, its token is changed to a new word that is one."""
    role = np.array([word.role for word in words], dtype=np.int8)
    inflected = np.array([word.written.lower() != word.lemma for word in words])
    may_be_verb = np.array([word.may_be_verb for word in words])
    general = np.array([word.general for word in words])  # as a gerund is whose verb is no noun too
    at = np.flatnonzero(may_be_verb[tokens])
    own, previous = tokens[at], tokens[at - 1]
    before, after = role[previous], role[tokens[at + 1]]
    usual = role[own] == Role.NOUN_OR_VERB
    after_noun = before >= Role.NOUN_OR_VERB
    agrees = after_noun & (inflected[previous] != inflected[own])  # "pumps move", "pump moves"
    has_object = (after == Role.ARTICLE) | (after == Role.DETERMINER)
    opens_clause = np.isin(before, [Role.PUNCTUATION, Role.COMMA, Role.CONJUNCTION, Role.FUNCTION_WORD])
    is_finite = (
        ((before == Role.BEFORE_VERB) | ((before == Role.AUXILIARY) & ~inflected[own])) & (usual | has_object)
        | (has_object & (agrees | opens_clause))
        | (agrees & usual & (inflected[previous] | (after > Role.JOINER)))
    )
    # "by building the models", "for solving equations", "problems arising"
    governs = has_object | (general[own] & (after_noun | ((before == Role.PREPOSITION) & (after > Role.JOINER))))
    is_verb = np.where(role[own] == Role.GERUND, governs, is_finite)
    nouns, twin = np.unique(own[is_verb], return_inverse=True)
    tokens[at[is_verb]] = len(words) + twin
    words += [words[noun]._replace(role=Role.VERB) for noun in nouns.tolist()]
