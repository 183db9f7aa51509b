"""When a parse is worth offering: its words point to the tool, or its values hardly fit anything else."""

from ..words.knowledge import FAINT
from ..words.profiles import LIGHT
from .mentions import DATES, NUMBER, STRANGER
from .parses import Parse, hint, is_addressed

LEAST_SCORE = 1.5
LEAST_EVIDENCE = 0.25
MOSTLY = 0.6
"""The coverage at which a wording is there for the most part."""
PLAIN_VALUES = 3.5


def is_likely(parse: Parse) -> bool:
    profile, values = parse.profile, parse.values
    if parse.score < LEAST_SCORE or _lacks_its_word(parse):
        return False
    if not values:
        return parse.coverage > MOSTLY or (not profile.roles and parse.evidence > FAINT)
    if profile.tool.read_only and not parse.missing and _seeks(parse):
        plain = parse.evidence > 0 or not any(parse.sentence.is_foreign(term.start) for term in parse.free)
        if plain or any(mention.named for mention in values):
            return True
    if parse.inside:
        return _is_its_kind_of_text(parse)
    if parse.evidence < LEAST_EVIDENCE and not (parse.evidence and _names_what_it_lacks(parse)):
        return _values_suffice(parse)
    return len(values) > 1 or _has_telling_word(parse)


def _names_what_it_lacks(parse: Parse) -> bool:
    """Whether a missing row is spoken of by its kind, as in "give Ana a key"."""
    said = {entity for term in parse.free for entity in parse.sentence.meanings[term.start].entities}
    return any(role.param.entity in said for role in parse.missing)


def _seeks(parse: Parse) -> bool:
    """Whether the words around a name ask to be told something, as opposed to asking whether something was done."""
    if parse.says("show", "check", "how_much"):
        return True
    words = (term.word for term in parse.free if not parse.sentence.meanings[term.start].entities)
    acts = any(word.acts or word.form == "past" for word in words)
    return parse.sentence.asks and (parse.evidence > 0 or len(parse.values) > 1 or not acts)


def _is_its_kind_of_text(parse: Parse) -> bool:
    """Free text fits any words, so a noun or a vague verb beside it is too little."""
    links = [(t, link) for t in parse.free if (link := parse.link(t)) and not parse.sentence.meanings[t.start].entities]
    named = any(link.strength > FAINT and "add" not in term.word.meanings for term, link in links)
    return (
        named
        or is_addressed(parse.sentence, parse.filled, parse.inside)
        or hint(parse.sentence, parse.profile, parse.inside) >= FAINT
    )


def _lacks_its_word(parse: Parse) -> bool:
    """A tool that takes something back needs a word that says so."""
    profile = parse.profile
    if not profile.undoes or parse.coverage > 0.8:
        return False
    links = [link for term in parse.free if (link := parse.link(term))]
    keys = (profile.keys[place].word for link in links for place in link.keys)
    return not any(key.meanings & profile.undoes or key.text in profile.taught for key in keys)


def _has_telling_word(parse: Parse) -> bool:
    """With a single value to go on, a light verb or a word that many tools share is too little."""
    sentence = parse.sentence
    links = [(t, link) for t in parse.free if (link := parse.link(t)) and not sentence.meanings[t.start].entities]
    end = parse.values[0].value.end
    if sentence.is_foreign(end) and end + 1 < len(sentence.words) and sentence.words[end + 1].is_any("copula"):
        return False  # it is said of something that is theirs, not of them
    if parse.coverage > 0.8:
        return True
    if parse.missing:
        return bool(links) and (parse.values[0].named or parse.score > 4 or parse.coverage > MOSTLY)
    if any(sentence.is_foreign(term.start) for term in parse.free):
        return any(not term.word.meanings & LIGHT and link.weight > 0.75 * link.strength for term, link in links)
    return bool(links)


def _values_suffice(parse: Parse) -> bool:
    sentence, values = parse.sentence, parse.values
    strange = [term for term in parse.free if sentence.is_foreign(term.start)]
    if len(values) > 2 or (len(values) == 2 and any(c.named or not parse.free for c in parse.choices)):
        return True
    if not any(mention.named for mention in values):
        alike = len({mention.kind for mention in values}) < len(values) and not parse.evidence
        claimed = any(sentence.meanings[term.start].owned and not parse.link(term) for term in parse.free)
        return len(values) > 1 and not (alike or strange or claimed or parse.missing) and parse.score > PLAIN_VALUES
    if len(values) == 1:
        return any(mention.kind == STRANGER for _, mention in parse.filled) and parse.score > PLAIN_VALUES
    if strange and any(mention.kind == DATES for mention in values):
        return False  # a name and a day come up in all kinds of talk
    states = any(term.word.is_any("copula") and sentence.after(term).form == "plain" for term in parse.free)
    if states and not (parse.choices or parse.profile.states) and (strange or not parse.profile.meanings & {"assign"}):
        return False
    # In "glue delivery in 10", the name is part of something else and the number is no row.
    vague = any(sentence.is_short(m) and not sentence.setting(m).nouns and m.kind != NUMBER for m in values)
    return not (vague and any(m.named and m.value.end == term.start for m in values for term in strange))
