import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Match",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=20)),
                ("rules_version", models.PositiveSmallIntegerField()),
                ("state_format", models.PositiveSmallIntegerField(default=1)),
                ("seed", models.CharField(max_length=100)),
                ("entrants", models.JSONField()),
                ("options", models.JSONField()),
                ("deal", models.JSONField()),
                ("first_state", models.JSONField()),
                ("first_events", models.JSONField()),
                ("state", models.JSONField()),
                ("move_count", models.PositiveIntegerField(default=0)),
                ("finished", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
            ],
            options={
                "verbose_name_plural": "matches",
            },
        ),
        migrations.CreateModel(
            name="Move",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("player", models.TextField(blank=True)),
                ("action", models.CharField(max_length=20)),
                ("target", models.TextField(blank=True)),
                ("source", models.CharField(max_length=20)),
                ("events", models.JSONField()),
                ("state", models.JSONField()),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="moves",
                        to="games.match",
                    ),
                ),
            ],
            options={
                "ordering": ["match_id", "number"],
                "constraints": [
                    models.UniqueConstraint(fields=("match", "number"), name="one_move_per_number")
                ],
            },
        ),
    ]
