"""Samples and matches sentence templates with Home Assistant's own hassil. Reads a JSON job, and prints JSON."""

import json
import random
import re
import sys

from hassil import Intents, parse_sentence, recognize
from hassil.expression import Alternative, ListReference, Permutation, RuleReference, TextChunk
from hassil.intents import RangeSlotList, WildcardSlotList
from home_assistant_intents import get_intents

chance = random.Random(15)


def sample(template, words, lists, rules):
    """One random wording. hassil's own sampler lists them all, which are millions."""

    def say(part):
        if isinstance(part, TextChunk):
            return part.original_text
        if isinstance(part, RuleReference):
            return say(rules[part.rule_name].expression)
        if isinstance(part, ListReference):
            known = lists.get(part.list_name)
            if part.is_inline_range:
                return str(chance.randint(*part.get_inline_range()[:2]))
            if known is None or isinstance(known, WildcardSlotList):
                return chance.choice(words[part.list_name])
            if isinstance(known, RangeSlotList):
                return str(chance.choice(list(known.get_numbers())))
            return say(chance.choice(known.values).text_in)
        if isinstance(part, Alternative):
            return say(chance.choice(part.items))
        items = chance.sample(part.items, len(part.items)) if isinstance(part, Permutation) else part.items
        return "".join(map(say, items))

    return " ".join(say(template.expression).split())


def sample_built_in(language, words, each):
    intents = Intents.from_dict(get_intents(language))
    return sorted(
        {
            sample(template, words, intents.slot_lists | data.slot_lists, intents.expansion_rules | data.expansion_rules)
            for intent in intents.intents.values()
            for data in intent.data
            for template in data.sentences
            for _ in range(each)
        }
    )


def sample_templates(templates, words, each):
    return sorted({sample(parsed, words, {}, {}) for parsed in map(parse_sentence, templates) for _ in range(each)})


def match(templates, sentences):
    """The template that takes each sentence, or None. As in a sentence trigger, every slot is a wildcard."""
    slots = {name: {"wildcard": True} for name in re.findall(r"{(\w+)}", " ".join(templates))}
    trigger = {"data": [{"sentences": templates}]}
    intents = Intents.from_dict({"language": "en", "intents": {"trigger": trigger}, "lists": slots})
    results = (recognize(sentence, intents) for sentence in sentences)
    return [result and result.intent_sentence.text for result in results]


job = {each.__name__: each for each in (sample_built_in, sample_templates, match)}[sys.argv[1]]
json.dump(job(**json.load(sys.stdin)), sys.stdout)
