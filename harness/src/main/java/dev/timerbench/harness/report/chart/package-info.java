/** Charts in one style, as SVG and PNG, at widths for a paper and for a phone. */
package dev.timerbench.harness.report.chart;
