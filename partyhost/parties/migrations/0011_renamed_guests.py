from django.db import migrations, models

HELP = "They or their gift had another name since the start, which messages may still hold."


class Migration(migrations.Migration):
    dependencies = [
        ("parties", "0010_who_sent_a_parcel"),
    ]

    # Nobody noted whether a guest who is already stored was renamed, so each may have been.
    operations = [
        migrations.AddField("guest", "renamed", models.BooleanField(default=True, help_text=HELP)),
        migrations.AlterField("guest", "renamed", models.BooleanField(default=False, help_text=HELP)),
    ]
