import json

import pytest
from support import run, where, words, xlsx

from generator import api

ROWS = "Rest,Sleep for 2 turns.,Repos,Dormez 2 tours.\nTaxi,Go home.,Taxi,Rentrez.\n"


def deck(game, content):
    return game.write("needs.csv", content).edit("game.yaml", "data: needs.yaml", "data: needs.csv")


@pytest.mark.parametrize(
    "headings",
    [
        "title,text,title_fr,text_fr",
        "Name,Description,Name (fr),Description (French)",
        "Title,Text,Titre (fr),text:fr",
        "Title,Text,Title（fr）,Text：fr",
        "title_en,text_en,title_fr,text_fr",
    ],
)
def test_a_column_for_each_language_gives_a_deck_for_each(game, headings):
    deck(game, f"{headings}\n{ROWS}")
    assert words(game.front()) == "Rest Sleep for 2 turns. Village Needs"
    assert words(game.front(language="fr")) == "Repos Dormez 2 tours. Village Needs"
    assert api.load(game.path).languages == ("en", "fr")
    assert "in en, fr, with no problems" in run("check", game.path / "needs.csv", "--lang", "all").stdout


def test_in_yaml_with_a_region_and_a_layout_can_still_name_it(game):
    game.rows("- {title: Rest, 'title:pt-BR': Descanso, title_fr: Repos}")
    assert words(game.front(language="pt-BR", expecting=["catalogue"])).startswith("Descanso")
    game.write("layouts/needs.yaml", "front: {text: '{{ title }} {{ title_fr }}', padding: 5}")
    assert words(game.front()) == "Rest Repos"


def test_a_declared_one_prints_as_a_line(game):
    assert "Title fr: Repos" in words(game.rows("- {title: Rest, title_fr: Repos}").fields("{title_fr: text}").front())


@pytest.mark.parametrize(
    "cells", ["card_no: '12'", "title_id: r_1", "text_bg: '#fff'", "text_top: Above", "size (cm): Big"]
)
def test_other_suffixes_are_no_languages(game, cells):
    game.rows(f"- {{title: Rest, text: Sleep., card: Blue, {cells}}}")
    assert api.load(game.path).languages == ("en",)


@pytest.mark.parametrize(
    ("cell", "code"),
    [(None, "missing"), ("Gagnez 3 [hearts].", "number"), ("Gagnez 2.", "icon"), ("{x} 2 [hearts]", "placeholder")],
)
def test_a_cell_is_checked_as_a_locale_file_is(game, cell, code):
    rows = [
        ["Title", "Text", "Title (fr)", "Text (fr)"],
        ["Win", "Win 2 [hearts].", "Gain", cell],
        ["A", "Go.", "B", "Va."],
    ]
    game.write("needs.xlsx", xlsx(rows)).edit("game.yaml", "needs.yaml", "needs.xlsx")
    problem = game.problem("--lang", "fr")
    assert (problem["cell"], problem["code"]) == ("Sheet!D2", code)
    assert run("check", game.path, "--lang", "fr", "--draft").exit_code == 0


def test_a_column_with_no_translation_is_reported_once(game):
    problem = deck(game, "title,text,title_fr\nRest,Sleep.,Repos\nGo,Walk.,Va\n").problem("--lang", "fr")
    assert (where(problem), '"text_fr"' in problem["hint"]) == (("needs.csv", 2, "missing"), True)


def test_a_translation_of_nothing_is_not_lost(game):
    assert where(deck(game, "title,text,text_fr\nRest,,Dormez.\nGo,Walk.,Va.\n").problem()) == (
        "needs.csv",
        2,
        "orphaned",
    )


def test_a_locale_file_adds_what_the_columns_lack_and_may_not_differ(game):
    deck(game, f"title,text,title_fr,text_fr\n{ROWS}").translate("init", tag="fr")
    assert json.loads(game.translate("status", "--json", tag="fr").stdout)["missing"] == ["game.title"]
    locale = "language: fr\nstatus: reviewed\ngame.title: {source: Village Needs, text: Besoins}\n"
    locale += "game.components.needs.title: {source: Needs, text: Cartes}\n"
    assert words(game.write("locales/fr.yaml", locale).front(language="fr")) == "Repos Dormez 2 tours. Besoins"
    game.write("locales/fr.yaml", locale + "needs.rest.title: {source: Rest, text: Pause}\n")
    assert where(game.problem("--lang", "fr")) == ("locales/fr.yaml", 5, "ambiguous")
