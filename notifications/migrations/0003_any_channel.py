from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("notifications", "0002_plain_names"),
    ]

    operations = [
        migrations.AlterField(
            model_name="contact",
            name="channel",
            field=models.CharField(max_length=10),
        ),
        migrations.AlterField(
            model_name="cursor",
            name="channel",
            field=models.CharField(max_length=10, primary_key=True, serialize=False),
        ),
        migrations.AlterField(
            model_name="incoming",
            name="channel",
            field=models.CharField(blank=True, max_length=10),
        ),
        migrations.AlterField(
            model_name="outgoing",
            name="channel",
            field=models.CharField(blank=True, help_text="Its contact's.", max_length=10),
        ),
        migrations.AddIndex(
            model_name="outgoing",
            index=models.Index(fields=["channel", "created_at"], name="outgoing_recent"),
        ),
    ]
