from tests.tools.editor.hands import LEVEL, MAZE, editing


def test_a_trigger_is_added_by_pointing_at_the_map(home):
    hands, _ = editing(home, LEVEL)
    hands.choose("Triggers", "Add a trigger...", "reaches")
    hands.draw((2, 11))
    hands.choose("place")
    hands.draw((6, 11))
    hands.assert_looks_like("editor-place")
    hands.choose("Pine", "Add an action...", "say")
    hands.enter("Timber!")
    assert hands.text == LEVEL + (
        "script:\n"
        "  - when: {reaches: [2, 11]}\n"
        "    do:\n"
        "      - place: [6, 11, pine]\n"
        "      - say: Timber!\n"
    )
    hands.choose("Back")
    assert hands.labels[0] == "1. When reaches 2 11"


def test_a_wall_to_open_is_chosen_by_keys(home):
    hands, _ = editing(home, MAZE)
    hands.keys("t return down*2 return down return")  # Add; when the booty is taken; open.
    hands.keys("left return")
    assert hands.text.endswith("  - when: {booty: taken}\n    do:\n      - open: [5, 5, west]\n")


def test_a_trigger_is_changed_and_removed(home):
    script = "script:\n  - when: start\n    do:\n      - say: Hi\n      - speed: 2\n"
    hands, _ = editing(home, LEVEL + script)
    hands.choose("Triggers", "1. When start", "When start", "pieces")
    hands.enter("7")
    hands.choose("Do say", "Remove it", "Do speed")
    hands.enter(".5")
    assert hands.text == LEVEL + "script:\n  - when: {pieces: 7}\n    do:\n      - speed: 2.5\n"
    hands.choose("Remove this trigger")
    assert hands.text == LEVEL


def test_a_value_that_the_rules_refuse_is_explained_and_can_be_corrected(home):
    hands, _ = editing(home, LEVEL)
    hands.choose("Triggers", "Add a trigger...", "start", "speed")
    hands.enter("25")
    assert "from 1 to 6" in hands.scene.problem
    assert hands.text == LEVEL
    hands.assert_looks_like("editor-refused-value")
    hands.keys("left")
    hands.enter(".")
    assert hands.text.endswith("- speed: 2.5\n")


def test_a_condition_offers_its_old_number(home):
    hands, _ = editing(home, LEVEL + "script:\n  - when: {score: 500}\n    do: {say: Hi}\n")
    hands.choose("Triggers", "1. When score 500", "When score", "score")
    hands.keys("home delete")
    hands.enter("12")
    assert "when: {score: 1200}" in hands.text


def test_pieces_to_deal_are_chosen_by_picture(home):
    hands, _ = editing(home, LEVEL + "script:\n  - when: start\n    do: {deal: 'l, -'}\n")
    hands.choose("Triggers", "1. When start", "Do deal", "+", "7", "Take one off", "J")
    hands.assert_looks_like("editor-deal")
    hands.choose("Done")
    assert "deal: 'L-+J'" in hands.text


def test_changing_a_folded_message_keeps_its_comment(home):
    script = "script:\n  - when: start\n    do:\n      - say: >  # Be kind.\n          Hi\n"
    hands, _ = editing(home, LEVEL + script)
    hands.choose("Triggers", "1. When start", "Do say")
    hands.enter("!")
    assert hands.text.endswith("      - say: Hi!  # Be kind.\n")


def test_a_trigger_with_a_mistake_opens_and_can_be_removed(home):
    hands, _ = editing(home, LEVEL + "script:\n  - when: strat\n    do: {say: Hi}\n")
    assert "did you mean 'start'" in hands.verdict().summary
    hands.choose("Triggers", "1. A mistake", "Remove this trigger")
    assert hands.text == LEVEL
