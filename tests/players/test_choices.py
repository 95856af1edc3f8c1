"""Single choices whose answer can be worked out by hand, or is published."""

from itertools import count

from compendium.search.trials import try_against


def test_a_trial_overrules_the_usual_move_only_on_good_evidence():
    def chosen(edge):
        guesses = count()

        def trial(moves):
            swing = (-1) ** next(guesses)
            return [0 if move == "usual" else edge + swing for move in moves]

        return try_against("usual", ["other"], trial, 200).best

    assert (chosen(0.01), chosen(0.5)) == ("usual", "other")
