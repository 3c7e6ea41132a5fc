"""Points as data for `json.dumps`."""

from regelwerk.messages import render
from regelwerk.model.notation import json_data
from regelwerk.play.balance.points import NoOdds, Point
from regelwerk.play.odds.json_form import json_odds


def json_point(point: Point, language: str) -> dict[str, object]:
    values = {path: json_data(data) for path, data in point.setting.items()}
    row: dict[str, object] = {"values": values, "scenario": point.scenario}
    if isinstance(answer := point.answer, NoOdds):
        why = {"refused": answer.reason, "message": render(answer.text, language)}
        return {**row, "outcomes": [], **why}
    return row | json_odds(answer)
