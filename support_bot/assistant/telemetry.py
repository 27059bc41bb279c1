"""OpenTelemetry traces of agent runs: off until an endpoint is set, and without message text."""

from pydantic_ai.capabilities import Instrumentation
from pydantic_ai.models.instrumented import InstrumentationSettings

from support_bot.settings import Settings


def tracing(settings: Settings) -> list[Instrumentation]:
    if not settings.otlp_endpoint:
        return []
    from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
    from opentelemetry.sdk.resources import Resource
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import BatchSpanProcessor

    endpoint = settings.otlp_endpoint.rstrip("/").removesuffix("/v1/traces") + "/v1/traces"
    provider = TracerProvider(resource=Resource.create({"service.name": "support-bot"}))
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter(endpoint)))
    return [
        Instrumentation(
            InstrumentationSettings(
                tracer_provider=provider, include_content=settings.otlp_include_text
            )
        )
    ]
