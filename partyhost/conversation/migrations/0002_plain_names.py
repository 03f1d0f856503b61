from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("conversation", "0001_initial")]

    operations = [
        migrations.RemoveIndex("question", "questions_by_contact"),
        migrations.RenameField("question", "left_at", "asked_at"),
        migrations.RenameField("question", "last_left_at", "last_asked_at"),
        migrations.AddIndex(
            "question", models.Index(fields=["contact", "last_asked_at"], name="questions_by_contact")
        ),
    ]
