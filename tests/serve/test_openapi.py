import json

import pytest
from pydantic import ValidationError

from fieldwise.serve import openapi
from fieldwise.serve.responses import response_of
from tests.ledger import CHECK, FULL, RESULTS, SCHEMA


def check(status, answer):
    openapi.responses(SCHEMA, "tagger")[status]["model"].model_validate(answer)


@pytest.mark.parametrize("result", RESULTS)
@pytest.mark.parametrize("min_confidence", [None, 0.9])
def test_the_description_fits_answers_with_tables(result, min_confidence):
    status = 422 if result.error else 200
    answer = json.loads(response_of(status, result, min_confidence, SCHEMA).body)
    assert answer.keys() >= {"tables", "checks"}
    check(status, answer)


@pytest.mark.parametrize(
    "change", [{"checks": {CHECK: "perhaps"}}, {"tables": {"Items": [{"Code": None}], "Taxes": []}}]
)
def test_the_description_names_every_column_and_check(change):
    with pytest.raises(ValidationError):
        check(200, FULL.to_json() | change)
