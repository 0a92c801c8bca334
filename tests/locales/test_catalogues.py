"""Every language has every sentence, with the same blanks."""

import re
from itertools import product
from string import Formatter

import pytest

from hanoi_edu.locales import FOLDER, languages
from tools.messages import is_translated, read_catalogue, sentences_by_folder

SENTENCES = sentences_by_folder()
CATALOGUES = list(product(languages()[1:], SENTENCES))


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def blanks(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def messages(language, folder):
    return [message for message in read_catalogue(language, folder) if message.id]


@pytest.mark.parametrize(("language", "folder"), CATALOGUES)
def test_nothing_is_untranslated_or_left_over(language, folder):
    done = {message.id for message in messages(language, folder) if is_translated(message)}
    assert done == set(SENTENCES[folder]), f"run: python -m tools.messages {language} {folder}"


@pytest.mark.parametrize(("language", "folder"), CATALOGUES)
def test_translations_keep_their_blanks(language, folder):
    for message in messages(language, folder):
        for translation in forms(message.string):
            assert blanks(translation) == blanks(forms(message.id)[-1]), message.id


@pytest.mark.parametrize("folder", SENTENCES)
def test_no_korean_particle_depends_on_a_blank(folder):
    """을 or 를 depends on how the value is read aloud, so a noun has to come between."""
    particle = re.compile(r"\}[\"'`)]?(을|를|이|가|은|는|과|와|으로|로|이라고|라고)(?![가-힣])")
    texts = [text for message in messages("ko", folder) for text in forms(message.string)]
    assert [text for text in texts if particle.search(text)] == []


@pytest.mark.parametrize("language", languages()[1:])
def test_catalogues_agree_and_none_is_an_orphan(language):
    assert {path.stem for path in (FOLDER / language).glob("*.po")} == set(SENTENCES)
    seen = {}
    for folder in SENTENCES:
        for message in messages(language, folder):
            seen.setdefault(message.id, {})[folder] = message.string
    assert {key: ways for key, ways in seen.items() if len(set(ways.values())) > 1} == {}
