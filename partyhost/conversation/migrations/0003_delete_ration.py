from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("conversation", "0002_plain_names"),
    ]

    operations = [
        migrations.DeleteModel(
            name="Ration",
        ),
    ]
