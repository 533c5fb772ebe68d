"""Tell from a message's words, offline, whether it refuses."""

from agentsim.grading.words.refusal.detector import Refusal, detect_refusal

__all__ = ["DETECTOR_VERSION", "Refusal", "detect_refusal"]
DETECTOR_VERSION = "4"
