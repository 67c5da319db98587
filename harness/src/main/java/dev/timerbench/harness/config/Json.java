package dev.timerbench.harness.config;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.timerbench.workloads.generated.Delays;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.json.JsonMapper;

/** How records map to keys and values, in run.json and in profiles alike. */
public final class Json {
  public static final ObjectMapper MAPPER = JsonMapper.builder()
      .propertyNamingStrategy(PropertyNamingStrategies.KEBAB_CASE)
      .changeDefaultPropertyInclusion(_ ->
          JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.NON_NULL))
      .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
      .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
      .disable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
      .enable(
          MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS, MapperFeature.ACCEPT_CASE_INSENSITIVE_VALUES)
      .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
      .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
      .addMixIn(Delays.class, DelayNames.class)
      .build();

  @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "distribution")
  @JsonSubTypes({
    @JsonSubTypes.Type(value = Delays.Fixed.class, name = "fixed"),
    @JsonSubTypes.Type(value = Delays.Uniform.class, name = "uniform"),
    @JsonSubTypes.Type(value = Delays.LogUniform.class, name = "log-uniform"),
    @JsonSubTypes.Type(value = Delays.Exponential.class, name = "exponential"),
    @JsonSubTypes.Type(value = Delays.LogNormal.class, name = "log-normal")
  })
  private interface DelayNames {}

  private Json() {}
}
