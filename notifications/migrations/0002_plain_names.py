from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("notifications", "0001_initial")]

    operations = [
        migrations.RenameField("outgoing", "left_at", "first_tried_at"),
        migrations.RenameField("outgoing", "trouble", "error_code"),
        migrations.RenameField("contact", "trouble", "error_code"),
    ]
