<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.timerbench</groupId>
    <artifactId>timerbench</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>workloads</artifactId>
  <description>Workload descriptions, their generator and trace readers</description>

  <dependencies>
    <dependency>
      <groupId>dev.timerbench</groupId>
      <artifactId>agent</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-math3</artifactId>
      <version>3.6.1</version>
    </dependency>
    <dependency>
      <groupId>de.siegmar</groupId>
      <artifactId>fastcsv</artifactId>
      <version>4.4.1</version>
    </dependency>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
      <version>2.22.0</version>
    </dependency>
  </dependencies>
</project>
