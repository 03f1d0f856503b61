import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import notifications.models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Cursor",
            fields=[
                (
                    "channel",
                    models.CharField(
                        choices=[("sms", "Sms"), ("email", "Email"), ("practice", "Practice")],
                        max_length=10,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("position", models.JSONField(default=dict)),
                ("polled_at", models.DateTimeField(help_text="When the last complete poll began.")),
            ],
        ),
        migrations.CreateModel(
            name="Lease",
            fields=[
                ("name", models.CharField(max_length=40, primary_key=True, serialize=False)),
                ("holder", models.CharField(max_length=60)),
                ("renewed_at", models.DateTimeField()),
                ("ends_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Meter",
            fields=[
                ("day", models.DateField(primary_key=True, serialize=False)),
                ("segments", models.PositiveIntegerField(default=0)),
                (
                    "free_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now, help_text="When the sender can take another text."
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="OptOut",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
            ],
        ),
        migrations.CreateModel(
            name="Topic",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "token",
                    models.CharField(default=notifications.models.new_token, max_length=24, unique=True),
                ),
                ("segment_limit", models.PositiveIntegerField(default=5000)),
                ("segments_used", models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="Contact",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "channel",
                    models.CharField(
                        choices=[("sms", "Sms"), ("email", "Email"), ("practice", "Practice")], max_length=10
                    ),
                ),
                ("address", models.CharField(max_length=300)),
                (
                    "consent",
                    models.CharField(
                        choices=[
                            ("unknown", "Unknown"),
                            ("invited", "Invited"),
                            ("given", "Given"),
                            ("stopped", "Stopped"),
                        ],
                        default="unknown",
                        max_length=10,
                    ),
                ),
                ("consent_how", models.CharField(blank=True, max_length=200)),
                ("consent_at", models.DateTimeField(blank=True, null=True)),
                (
                    "trouble",
                    models.CharField(
                        blank=True, help_text="Why nothing can reach it, as a code.", max_length=40
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("address", "channel"), name="one_contact_per_address")
                ],
            },
        ),
        migrations.CreateModel(
            name="Incoming",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("provider_id", models.CharField(max_length=300, unique=True)),
                (
                    "provider_time",
                    models.DateTimeField(blank=True, help_text="Only on polled texts.", null=True),
                ),
                ("body", models.TextField(blank=True)),
                (
                    "state",
                    models.CharField(
                        choices=[("waiting", "Waiting"), ("handled", "Handled"), ("set aside", "Set Aside")],
                        default="waiting",
                        max_length=10,
                    ),
                ),
                ("reason", models.CharField(blank=True, max_length=200)),
                ("received_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "channel",
                    models.CharField(
                        blank=True,
                        choices=[("sms", "Sms"), ("email", "Email"), ("practice", "Practice")],
                        max_length=10,
                    ),
                ),
                (
                    "sent_after",
                    models.DateTimeField(
                        default=django.utils.timezone.now, help_text="The earliest it can have been sent."
                    ),
                ),
                ("attempts", models.PositiveSmallIntegerField(default=0)),
                ("retry_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("has_attachments", models.BooleanField(default=False)),
                (
                    "contact",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="incoming",
                        to="notifications.contact",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Attachment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("content", models.BinaryField()),
                (
                    "problem",
                    models.CharField(blank=True, help_text="Why there is no content.", max_length=200),
                ),
                (
                    "source",
                    models.CharField(
                        blank=True, help_text="Where it has yet to be fetched from.", max_length=500
                    ),
                ),
                (
                    "incoming",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attachments",
                        to="notifications.incoming",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Outgoing",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "channel",
                    models.CharField(
                        blank=True,
                        choices=[("sms", "Sms"), ("email", "Email"), ("practice", "Practice")],
                        help_text="Its contact's.",
                        max_length=10,
                    ),
                ),
                (
                    "token",
                    models.CharField(default=notifications.models.new_token, max_length=24, unique=True),
                ),
                ("body", models.TextField()),
                ("subject", models.CharField(blank=True, max_length=300)),
                ("html", models.TextField(blank=True)),
                ("attachments", models.JSONField(blank=True, default=list)),
                (
                    "priority",
                    models.PositiveSmallIntegerField(
                        choices=[(10, "Question"), (20, "Answer"), (30, "News")], default=30
                    ),
                ),
                ("not_before", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "key",
                    models.CharField(
                        blank=True, help_text="Lets the sender take it back while unsent.", max_length=80
                    ),
                ),
                (
                    "opening",
                    models.BooleanField(
                        default=False, help_text="Leaves before anything else for its contact."
                    ),
                ),
                (
                    "invitation",
                    models.BooleanField(
                        default=False, help_text="May go, once, to a number without consent."
                    ),
                ),
                ("memo", models.JSONField(blank=True, default=dict, help_text="The listener's own notes.")),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("sending", "Sending"),
                            ("sent", "Sent"),
                            ("delivered", "Delivered"),
                            ("failed", "Failed"),
                            ("dropped", "Dropped"),
                        ],
                        default="waiting",
                        max_length=10,
                    ),
                ),
                ("trouble", models.CharField(blank=True, max_length=40)),
                ("attempts", models.PositiveSmallIntegerField(default=0)),
                ("provider_id", models.CharField(blank=True, max_length=300)),
                ("provider_time", models.DateTimeField(blank=True, null=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "left_at",
                    models.DateTimeField(
                        blank=True, help_text="When its first attempt was committed.", null=True
                    ),
                ),
                ("sent_at", models.DateTimeField(blank=True, null=True)),
                (
                    "tried_at",
                    models.DateTimeField(blank=True, help_text="When its last attempt began.", null=True),
                ),
                (
                    "claimed_until",
                    models.DateTimeField(blank=True, help_text="After this it is looked up.", null=True),
                ),
                (
                    "segments",
                    models.PositiveSmallIntegerField(default=0, help_text="What the budgets were charged."),
                ),
                (
                    "contact",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="outgoing",
                        to="notifications.contact",
                    ),
                ),
                (
                    "topic",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="outgoing",
                        to="notifications.topic",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="incoming",
            name="answers",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="replies",
                to="notifications.outgoing",
            ),
        ),
        migrations.AddField(
            model_name="incoming",
            name="topic",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="incoming",
                to="notifications.topic",
            ),
        ),
        migrations.AddIndex(
            model_name="outgoing",
            index=models.Index(fields=["state", "channel", "priority", "id"], name="outgoing_queue"),
        ),
        migrations.AddIndex(
            model_name="outgoing",
            index=models.Index(fields=["contact", "state", "opening"], name="outgoing_by_contact"),
        ),
        migrations.AddIndex(
            model_name="outgoing",
            index=models.Index(fields=["contact", "key", "created_at"], name="outgoing_rations"),
        ),
        migrations.AddIndex(
            model_name="outgoing",
            index=models.Index(fields=["key", "state"], name="outgoing_by_key"),
        ),
        migrations.AddConstraint(
            model_name="outgoing",
            constraint=models.UniqueConstraint(
                condition=models.Q(("state", "sending")),
                fields=("contact",),
                name="one_under_way_per_contact",
            ),
        ),
        migrations.AddIndex(
            model_name="incoming",
            index=models.Index(fields=["state", "contact"], name="incoming_queue"),
        ),
    ]
