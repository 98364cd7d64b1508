"""The records of the sample pages, as paths are tried on them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from extractor.domain.model import Field, Role
from extractor.matching.path_table import Instance, Mention, PageMatch
from extractor.pages.text import Element
from extractor.records.compare import agree
from extractor.rules.apply import Tree
from extractor.rules.xpath import compile_xpath


@dataclass(frozen=True, slots=True)
class Sample:
    """One record, with what the matcher found for one of its fields."""

    context: Element  # what the layout's `record` selects for it
    tree: Tree
    instance: Instance
    mention: Mention | None = None

    def of(self, name: str) -> Sample:
        mention = next((each for each in self.instance.mentions if each.field == name), None)
        return Sample(self.context, self.tree, self.instance, mention)

    def element(self, role: Role) -> Element | None:
        """The element that holds the field with this role, if it has one of its own."""
        field = self.instance.record_class.with_role(role)
        mention = self.of(field.name).mention if field else None
        return mention.node if mention and not mention.bounds else None

    def says(self, field: Field, text: str) -> bool:
        """Whether the text gives the value of the mention, perhaps in other words or with less detail."""
        mentions = (self.mention, self.mention.paraphrase) if self.mention else ()
        return any(agree(field, text, each.text) for each in mentions if each)


def samples_in(pages: Sequence[PageMatch], record: str) -> list[Sample]:
    """Those for which the XPath `record` selects an element."""
    samples = []
    for page in pages:
        tree, selected = Tree(page.tree, has_json=True), compile_xpath(record)(page.tree)
        known = set(selected)
        for instance in page.instances:
            holders = [each for each in (instance.root, *instance.root.iterancestors()) if each in known]
            if context := (holders if page.kind == "listing" else selected)[:1]:
                samples.append(Sample(context[0], tree, instance))
    return samples
