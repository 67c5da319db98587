/** Profiles: the TOML files that say what to measure, and how they become plans. */
package dev.timerbench.harness.config.profile;
