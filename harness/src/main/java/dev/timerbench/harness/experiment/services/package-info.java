/** What a running timer service pays: lateness, CPU and garbage against the offered rate. */
package dev.timerbench.harness.experiment.services;
