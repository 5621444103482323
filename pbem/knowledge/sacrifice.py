"""Where a seat thinks the sacrifice is."""

from pbem.rules.view import View

# How much a declaration moves the odds of the marks it is about. People lie, so neither is sure.
_CLAIM_WEIGHT = {True: 6.0, False: 0.35, None: 1.0}


def mark_odds(view: View) -> dict[str, float]:
    """Estimate, for each mark in play, the chance that it is the sacrifice."""
    faces = view.faces
    marks = [mark for seat in view.board.living for mark in view.board.hands[seat]]
    if any(faces.values()):
        return {mark: float(faces.get(mark, False)) for mark in marks}
    weights = {mark: float(mark not in faces) for mark in marks}
    for claim in view.board.claims:
        if claim.seat != view.seat:
            for mark in weights.keys() & claim.marks:
                weights[mark] *= _CLAIM_WEIGHT[claim.said]
    total = sum(weights.values())
    return {mark: weight / total for mark, weight in weights.items()}
