package detent.tests

import java.io.File
import java.net.URI

/** As much of Gradle as the manual's lines for a build script call. */
object GradleStandIn {
    class Repository(var url: URI? = null)

    fun uri(path: String) = URI(path)

    fun maven(configure: Repository.() -> Unit) = checkNotNull(Repository().apply(configure).url)

    fun implementation(coordinates: String) {
        val (group, artifact) = coordinates.split(':')
        check(File(System.getProperty("detent.repository")).resolveSibling("$group/$artifact").isDirectory)
    }
}
