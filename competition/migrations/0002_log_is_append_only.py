"""No entry of the log can be changed, whatever code asks for it.

SQLite drops a table's triggers when a migration rebuilds it; a test notices if that happens.
"""

from typing import Any

from django.db import migrations

_REFUSAL = "The log cannot be edited."
_TRIGGER = "CREATE TRIGGER log_is_append_only BEFORE UPDATE ON competition_logentry FOR EACH ROW"
_FORWARDS = {
    "sqlite": [f"{_TRIGGER} BEGIN SELECT RAISE(ABORT, '{_REFUSAL}'); END"],
    "postgresql": [
        "CREATE FUNCTION refuse_log_edit() RETURNS trigger LANGUAGE plpgsql "
        f"AS $$ BEGIN RAISE EXCEPTION '{_REFUSAL}'; END $$",
        f"{_TRIGGER} EXECUTE FUNCTION refuse_log_edit()",
    ],
}
_BACKWARDS = {
    "sqlite": ["DROP TRIGGER log_is_append_only"],
    "postgresql": ["DROP FUNCTION refuse_log_edit CASCADE"],
}


def _running(statements: dict[str, list[str]]) -> Any:
    def run(apps: Any, editor: Any) -> None:
        for statement in statements[editor.connection.vendor]:
            editor.execute(statement)

    return run


class Migration(migrations.Migration):
    dependencies = [("competition", "0001_initial")]
    operations = [migrations.RunPython(_running(_FORWARDS), _running(_BACKWARDS))]
