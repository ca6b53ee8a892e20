<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.github.chessvision</groupId>
    <artifactId>chessvision-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>chessvision-android</artifactId>
  <name>ChessVision for Android</name>
  <description>Reads chess positions and games from bitmaps, files and camera frames on Android.</description>

  <properties>
    <!-- The tests need Google's repository, so they run with -Pandroid alone. -->
    <maven.test.skip>true</maven.test.skip>
    <android.oldest>8.0.0_r4-robolectric-r1-i7</android.oldest>
    <android.files>${project.build.directory}/android</android.files>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.chessvision</groupId>
      <artifactId>chessvision-rules</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.chessvision</groupId>
      <artifactId>chessvision-nets</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.chessvision</groupId>
      <artifactId>chessvision-models</artifactId>
    </dependency>
    <!-- Android's framework, in the one recent build on Maven Central. PackagingTest holds the code to API level 26. -->
    <dependency>
      <groupId>org.robolectric</groupId>
      <artifactId>android-all</artifactId>
      <version>14-robolectric-10818077</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- Android's own jar cannot go on the module path, so there is no module-info. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <Automatic-Module-Name>io.github.chessvision.android</Automatic-Module-Name>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
    </plugins>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-javadoc-plugin</artifactId>
          <configuration>
            <legacyMode>true</legacyMode>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <profile>
      <id>android</id>
      <properties>
        <maven.test.skip>false</maven.test.skip>
      </properties>
      <repositories>
        <repository>
          <id>central</id>
          <url>https://repo.maven.apache.org/maven2</url>
          <snapshots>
            <enabled>false</enabled>
          </snapshots>
        </repository>
        <repository>
          <id>google</id>
          <url>https://maven.google.com</url>
          <snapshots>
            <enabled>false</enabled>
          </snapshots>
        </repository>
      </repositories>
      <dependencies>
        <dependency>
          <groupId>org.robolectric</groupId>
          <artifactId>robolectric</artifactId>
          <version>4.14.1</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.junit.vintage</groupId>
          <artifactId>junit-vintage-engine</artifactId>
          <scope>test</scope>
        </dependency>
        <!-- It draws the tests' diagrams, and its ONNX Runtime stands in for Android's, which runs only there. -->
        <dependency>
          <groupId>io.github.chessvision</groupId>
          <artifactId>chessvision-sdk</artifactId>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>com.android.tools</groupId>
          <artifactId>r8</artifactId>
          <version>9.6.3</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>animal-sniffer</artifactId>
          <version>1.24</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <executions>
              <execution>
                <id>android-files</id>
                <phase>generate-test-resources</phase>
                <goals>
                  <goal>copy</goal>
                </goals>
                <configuration>
                  <outputDirectory>${android.files}</outputDirectory>
                  <artifactItems>
                    <artifactItem>
                      <groupId>com.toasttab.android</groupId>
                      <artifactId>gummy-bears-api-26</artifactId>
                      <version>0.12.0</version>
                      <type>signature</type>
                      <destFileName>api-26.signature</destFileName>
                    </artifactItem>
                    <artifactItem>
                      <groupId>org.robolectric</groupId>
                      <artifactId>android-all-instrumented</artifactId>
                      <version>${android.oldest}</version>
                    </artifactItem>
                    <!-- Robolectric wants its newest framework to be there, though no test runs on it. -->
                    <artifactItem>
                      <groupId>org.robolectric</groupId>
                      <artifactId>android-all-instrumented</artifactId>
                      <version>${android.oldest}</version>
                      <destFileName>android-all-instrumented-15-robolectric-12650502-i7.jar</destFileName>
                    </artifactItem>
                    <artifactItem>
                      <groupId>com.microsoft.onnxruntime</groupId>
                      <artifactId>onnxruntime-android</artifactId>
                      <version>1.32.0</version>
                      <type>aar</type>
                      <destFileName>onnxruntime.aar</destFileName>
                    </artifactItem>
                    <artifactItem>
                      <groupId>androidx.camera</groupId>
                      <artifactId>camera-core</artifactId>
                      <version>1.4.2</version>
                      <type>aar</type>
                      <destFileName>camera.aar</destFileName>
                    </artifactItem>
                    <artifactItem>
                      <groupId>androidx.test</groupId>
                      <artifactId>monitor</artifactId>
                      <version>1.7.2</version>
                      <type>aar</type>
                      <destFileName>monitor.aar</destFileName>
                    </artifactItem>
                    <artifactItem>
                      <groupId>androidx.test.espresso</groupId>
                      <artifactId>espresso-idling-resource</artifactId>
                      <version>3.6.1</version>
                      <type>aar</type>
                      <destFileName>idling.aar</destFileName>
                    </artifactItem>
                  </artifactItems>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <!-- Maven cannot put an AAR on a class path. -->
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <version>3.1.0</version>
            <executions>
              <execution>
                <phase>process-test-resources</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <unzip src="${android.files}/onnxruntime.aar" dest="${android.files}/onnxruntime">
                      <patternset excludes="jni/**"/>
                    </unzip>
                    <unzip src="${android.files}/camera.aar" dest="${android.files}/camera"/>
                    <unzip src="${android.files}/monitor.aar" dest="${android.files}/monitor"/>
                    <unzip src="${android.files}/idling.aar" dest="${android.files}/idling"/>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <!-- R8's own assertions make it several times slower. -->
              <enableAssertions>false</enableAssertions>
              <argLine>-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Djava.awt.headless=true</argLine>
              <additionalClasspathElements>
                <element>${android.files}/monitor/classes.jar</element>
                <element>${android.files}/idling/classes.jar</element>
              </additionalClasspathElements>
              <systemPropertyVariables>
                <android.files>${android.files}</android.files>
                <robolectric.offline>true</robolectric.offline>
                <robolectric.dependency.dir>${android.files}</robolectric.dependency.dir>
              </systemPropertyVariables>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
