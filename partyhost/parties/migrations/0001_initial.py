import datetime

import django.core.validators
import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import partyhost.parties.models.fields
import partyhost.parties.models.party


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("games", "0001_initial"),
        ("notifications", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Guest",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=60)),
                ("phone", models.CharField(blank=True, db_index=True, max_length=20)),
                ("email", models.EmailField(blank=True, db_index=True, max_length=254)),
                (
                    "consented",
                    models.BooleanField(default=False, help_text="The host says that they agreed to texts."),
                ),
                ("prefers_email", models.BooleanField(default=False)),
                (
                    "news",
                    models.CharField(
                        choices=[
                            ("all", "Every move"),
                            ("mine", "What happens to me"),
                            ("least", "Only my turn and my result"),
                        ],
                        default="mine",
                        max_length=10,
                    ),
                ),
                (
                    "address",
                    models.CharField(blank=True, help_text="For a guest with no household.", max_length=500),
                ),
                (
                    "timezone",
                    models.CharField(
                        blank=True,
                        max_length=64,
                        validators=[partyhost.parties.models.fields.validate_timezone],
                    ),
                ),
                (
                    "in_room",
                    models.BooleanField(default=False, help_text="At a mixed party, is in the host's room."),
                ),
                ("birthday", models.DateField(blank=True, null=True)),
                (
                    "wearing",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("red", "Red"),
                            ("black", "Black"),
                            ("red black", "Red and black"),
                            ("neither", "Neither"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "rsvp",
                    models.CharField(
                        choices=[("unknown", "No answer yet"), ("in", "Coming"), ("out", "Not coming")],
                        default="unknown",
                        max_length=10,
                    ),
                ),
                ("invited_at", models.DateTimeField(blank=True, null=True)),
                (
                    "approved",
                    models.BooleanField(
                        default=True,
                        help_text="Nothing is sent to someone who joined by link until the host approves.",
                    ),
                ),
                (
                    "token",
                    models.CharField(
                        default=partyhost.parties.models.fields.new_link_token, max_length=24, unique=True
                    ),
                ),
                (
                    "claimed_at",
                    models.DateTimeField(blank=True, help_text="When they took their page.", null=True),
                ),
                ("erased_at", models.DateTimeField(blank=True, null=True)),
                ("seat", models.PositiveIntegerField(default=0, help_text="Their place clockwise.")),
                (
                    "planned_table",
                    models.PositiveSmallIntegerField(default=0, help_text="0 leaves the choice to us."),
                ),
                (
                    "autoplay",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("bot", "Played by a bot"),
                            ("left", "Has left, and plays the safe answers"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        blank=True,
                        help_text="The host who plays as this guest.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["seat", "pk"],
            },
        ),
        migrations.CreateModel(
            name="Household",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=60)),
                ("address", models.CharField(blank=True, max_length=500)),
                (
                    "timezone",
                    models.CharField(
                        blank=True,
                        max_length=64,
                        validators=[partyhost.parties.models.fields.validate_timezone],
                    ),
                ),
                (
                    "carer",
                    models.ForeignKey(
                        blank=True,
                        help_text="Acts for the members who have no phone or email.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="parties.guest",
                    ),
                ),
            ],
            options={
                "ordering": ["name"],
            },
        ),
        migrations.AddField(
            model_name="guest",
            name="household",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="members",
                to="parties.household",
            ),
        ),
        migrations.CreateModel(
            name="Party",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "rehearsal",
                    models.BooleanField(default=False, help_text="Uses practice phones, whatever is set up."),
                ),
                ("name", models.CharField(max_length=80)),
                ("host_name", models.CharField(blank=True, max_length=60)),
                ("note", models.CharField(blank=True, max_length=500)),
                (
                    "place",
                    models.CharField(
                        choices=[
                            ("room", "All in one room"),
                            ("remote", "Far apart"),
                            ("mixed", "Some in a room, some far away"),
                        ],
                        default="room",
                        max_length=10,
                    ),
                ),
                ("venue", models.CharField(blank=True, max_length=200)),
                (
                    "video_url",
                    models.URLField(
                        blank=True,
                        max_length=500,
                        validators=[django.core.validators.URLValidator(["http", "https"])],
                    ),
                ),
                ("starts_at", models.DateTimeField(blank=True, null=True)),
                ("starts_itself", models.BooleanField(default=False)),
                (
                    "region",
                    models.CharField(
                        default="US",
                        max_length=2,
                        validators=[partyhost.parties.models.party.validate_region],
                    ),
                ),
                (
                    "timezone",
                    models.CharField(
                        default="UTC",
                        max_length=64,
                        validators=[partyhost.parties.models.fields.validate_timezone],
                    ),
                ),
                (
                    "currency",
                    models.CharField(
                        default="USD",
                        max_length=3,
                        validators=[partyhost.parties.models.party.validate_currency],
                    ),
                ),
                (
                    "price_limit",
                    models.DecimalField(
                        blank=True,
                        decimal_places=3,
                        max_digits=15,
                        null=True,
                        validators=[django.core.validators.MinValueValidator(0)],
                    ),
                ),
                (
                    "price_minimum",
                    models.DecimalField(
                        blank=True,
                        decimal_places=3,
                        max_digits=15,
                        null=True,
                        validators=[django.core.validators.MinValueValidator(0)],
                    ),
                ),
                (
                    "over_limit",
                    models.CharField(
                        choices=[("warn", "Warn, but accept it"), ("refuse", "Refuse it")],
                        default="warn",
                        max_length=10,
                    ),
                ),
                ("game", models.CharField(default="deck", max_length=20)),
                ("options", models.JSONField(blank=True, default=dict)),
                (
                    "pace",
                    models.CharField(
                        choices=[("live", "Live, in one sitting"), ("slow", "Slow, over days")],
                        default="live",
                        max_length=10,
                    ),
                ),
                (
                    "turn_seconds",
                    models.PositiveIntegerField(
                        default=0,
                        help_text="0 means no clock.",
                        validators=[django.core.validators.MaxValueValidator(1209600)],
                    ),
                ),
                ("quiet_from", models.TimeField(default=datetime.time(21, 0))),
                ("quiet_until", models.TimeField(default=datetime.time(8, 0))),
                ("shuffle_seats", models.BooleanField(default=True)),
                (
                    "table_size",
                    models.PositiveSmallIntegerField(
                        default=0, help_text="0 means as few tables as possible."
                    ),
                ),
                (
                    "first_player",
                    models.CharField(
                        choices=[
                            ("chance", "Chance"),
                            ("youngest", "The youngest"),
                            ("oldest", "The oldest"),
                            ("birthday", "The birthday closest to 25 December"),
                            ("named", "A guest that I choose"),
                        ],
                        default="chance",
                        max_length=10,
                    ),
                ),
                ("deliver_by", models.DateField(blank=True, null=True)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("planning", "Planning"),
                            ("playing", "Playing"),
                            ("paused", "Paused"),
                            ("finished", "Finished"),
                        ],
                        db_index=True,
                        default="planning",
                        max_length=10,
                    ),
                ),
                (
                    "notice",
                    models.CharField(
                        blank=True, help_text="Something that the host should know.", max_length=300
                    ),
                ),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                ("started_at", models.DateTimeField(blank=True, null=True)),
                ("finished_at", models.DateTimeField(blank=True, null=True)),
                (
                    "keep_details",
                    models.BooleanField(default=False, help_text="Addresses and messages are never purged."),
                ),
                ("purge_notice_at", models.DateTimeField(blank=True, null=True)),
                ("purged_at", models.DateTimeField(blank=True, null=True)),
                (
                    "board_token",
                    models.CharField(
                        default=partyhost.parties.models.fields.new_link_token, max_length=24, unique=True
                    ),
                ),
                (
                    "join_token",
                    models.CharField(
                        default=partyhost.parties.models.fields.new_link_token, max_length=24, unique=True
                    ),
                ),
                (
                    "version",
                    models.PositiveBigIntegerField(
                        default=0, help_text="Rises with every change, for live pages."
                    ),
                ),
                (
                    "cohosts",
                    models.ManyToManyField(
                        blank=True, related_name="cohosted_parties", to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "first_guest",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="parties.guest",
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="parties",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "topic",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="party",
                        to="notifications.topic",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "parties",
            },
        ),
        migrations.CreateModel(
            name="Parcel",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "route",
                    models.CharField(
                        help_text="Where it goes from and to; see shipping.route_of.", max_length=80
                    ),
                ),
                ("digital", models.BooleanField(default=False)),
                ("tracking", models.CharField(blank=True, max_length=200)),
                ("sent_at", models.DateTimeField(blank=True, null=True)),
                ("received_at", models.DateTimeField(blank=True, null=True)),
                (
                    "reminders",
                    models.PositiveSmallIntegerField(default=0, help_text="Since it was planned, or sent."),
                ),
                ("reminded_at", models.DateTimeField(blank=True, null=True)),
                (
                    "party",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="parcels",
                        to="parties.party",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.AddField(
            model_name="household",
            name="party",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="households", to="parties.party"
            ),
        ),
        migrations.AddField(
            model_name="guest",
            name="party",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="guests", to="parties.party"
            ),
        ),
        migrations.CreateModel(
            name="Table",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="table", to="games.match"
                    ),
                ),
                (
                    "party",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="tables", to="parties.party"
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.AddField(
            model_name="guest",
            name="table",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="guests",
                to="parties.table",
            ),
        ),
        migrations.CreateModel(
            name="Gift",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=60)),
                ("description", models.CharField(blank=True, max_length=500)),
                (
                    "link",
                    models.URLField(
                        blank=True,
                        max_length=1000,
                        validators=[django.core.validators.URLValidator(["http", "https"])],
                    ),
                ),
                (
                    "price",
                    models.DecimalField(
                        blank=True,
                        decimal_places=3,
                        max_digits=15,
                        null=True,
                        validators=[django.core.validators.MinValueValidator(0)],
                    ),
                ),
                ("photo", models.FileField(blank=True, upload_to="")),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("in_hand", "Already in hand"),
                            ("to_buy", "To be bought after the game"),
                            ("digital", "Digital"),
                        ],
                        default="in_hand",
                        max_length=10,
                    ),
                ),
                (
                    "number",
                    models.PositiveSmallIntegerField(
                        blank=True, help_text="Its sticker, at its table.", null=True
                    ),
                ),
                (
                    "traded",
                    models.BooleanField(default=False, help_text="Its winner changed after the game."),
                ),
                ("received_at", models.DateTimeField(blank=True, null=True)),
                ("thanks", models.CharField(blank=True, max_length=500)),
                (
                    "bringer",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="gift",
                        to="parties.guest",
                    ),
                ),
                (
                    "winner",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="won",
                        to="parties.guest",
                    ),
                ),
                (
                    "parcel",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="gifts",
                        to="parties.parcel",
                    ),
                ),
                (
                    "party",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="gifts", to="parties.party"
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="gifts",
                        to="parties.table",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.AddConstraint(
            model_name="household",
            constraint=models.UniqueConstraint(fields=("party", "name"), name="one_household_per_name"),
        ),
        migrations.AddConstraint(
            model_name="table",
            constraint=models.UniqueConstraint(fields=("party", "number"), name="one_table_per_number"),
        ),
        migrations.AddConstraint(
            model_name="guest",
            constraint=models.UniqueConstraint(fields=("party", "name"), name="one_guest_per_name"),
        ),
    ]
