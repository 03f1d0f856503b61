from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("conversation", "0003_typed_memos_and_options"),
    ]

    operations = [
        migrations.DeleteModel(
            name="Ration",
        ),
    ]
