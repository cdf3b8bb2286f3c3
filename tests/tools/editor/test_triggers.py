from tests.tools.editor.designer import LEVEL, MAZE, editing


def test_a_trigger_is_added_by_pointing_at_the_map(home):
    user, _ = editing(home, LEVEL)
    user.choose("Triggers", "Add a trigger...", "reaches")
    user.draw((2, 11))
    user.choose("place")
    user.draw((6, 11))
    user.assert_looks_like("editor-place")
    user.choose("pine", "Add an action...", "say")
    user.enter("Timber!")
    assert user.text == LEVEL + (
        "script:\n"
        "  - when: {reaches: [2, 11]}\n"
        "    do:\n"
        "      - place: [6, 11, pine]\n"
        "      - say: Timber!\n"
    )
    user.choose("Back")
    assert user.labels[1] == "1. When reaches 2 11"


def test_a_wall_to_open_is_chosen_by_keys(home):
    user, _ = editing(home, MAZE)
    user.keys("t return down*2 return down return")  # Add; when the booty is taken; open.
    user.keys("left return")
    assert user.text.endswith("  - when: {booty: taken}\n    do:\n      - open: [5, 5, west]\n")


def test_a_trigger_is_changed_and_removed(home):
    script = "script:\n  - when: start\n    do:\n      - say: Hi\n      - speed: 2\n"
    user, _ = editing(home, LEVEL + script)
    user.choose("Triggers", "1. When start", "When start", "pieces")
    user.enter("7")
    user.choose("Do say", "Remove it", "Do speed", "Change it")
    user.enter(".5")
    assert user.text == LEVEL + "script:\n  - when: {pieces: 7}\n    do:\n      - speed: 2.5\n"
    user.choose("Remove this trigger")
    assert user.text == LEVEL


def test_a_value_that_the_rules_refuse_is_explained_and_can_be_corrected(home):
    user, _ = editing(home, LEVEL)
    user.choose("Triggers", "Add a trigger...", "start", "speed")
    user.enter("25")
    assert "from 1 to 6" in user.scene.problem
    assert user.text == LEVEL
    user.assert_looks_like("editor-refused-value")
    user.keys("left")
    user.enter(".")
    assert user.text.endswith("- speed: 2.5\n")


def test_a_condition_offers_its_old_number(home):
    user, _ = editing(home, LEVEL + "script:\n  - when: {score: 500}\n    do: {say: Hi}\n")
    user.choose("Triggers", "1. When score 500", "When score", "score")
    user.keys("home delete")
    user.enter("12")
    assert "when: {score: 1200}" in user.text


def test_pieces_to_deal_are_chosen_by_picture(home):
    user, _ = editing(home, LEVEL + "script:\n  - when: start\n    do: {deal: 'l, -'}\n")
    user.choose("Triggers", "1. When start", "Do deal", "Change it", "+", "7", "Take one off", "J")
    user.assert_looks_like("editor-deal")
    user.choose("Done")
    assert "deal: 'L-+J'" in user.text


def test_changing_a_folded_message_keeps_its_comment(home):
    script = "script:\n  - when: start\n    do:\n      - say: >  # Be kind.\n          Hi\n"
    user, _ = editing(home, LEVEL + script)
    user.choose("Triggers", "1. When start", "Do say", "Change it")
    user.enter("!")
    assert user.text.endswith("      - say: Hi!  # Be kind.\n")


def test_a_trigger_with_a_mistake_opens_and_can_be_removed(home):
    user, _ = editing(home, LEVEL + "script:\n  - when: strat\n    do: {say: Hi}\n")
    assert "did you mean 'start'" in user.verdict().summary
    user.choose("Triggers", "1. A mistake", "Remove this trigger")
    assert user.text == LEVEL
