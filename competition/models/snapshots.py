from django.db import models

from competition.models.contests import Contest


class Snapshot(models.Model):
    """The standings of the published rounds, as last computed."""

    contest = models.OneToOneField(Contest, models.CASCADE, related_name="snapshot")
    facts_version = models.PositiveBigIntegerField()
    digest = models.CharField(max_length=64)
    content = models.TextField()
