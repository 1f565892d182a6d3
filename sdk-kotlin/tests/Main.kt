package detent.tests

import java.lang.reflect.InvocationTargetException
import java.lang.reflect.Modifier
import kotlin.system.exitProcess

private val SUITES = listOf(
    VectorTests,
    MathsTests,
    ValueTests,
    WorldTests,
    CollisionTests,
    ErrorTests,
    LifetimeTests,
    RollbackTests,
    SessionTests,
    PackageTests,
)

/** Runs each public function of each suite, from the root of the repository. */
fun main() {
    val passes = SUITES.flatMap { suite ->
        val tests = suite.javaClass.declaredMethods.filter { Modifier.isPublic(it.modifiers) && !it.isSynthetic }
        tests.sortedBy { it.name }.map { passes("${suite.javaClass.simpleName}.${it.name}") { it.invoke(suite) } }
    }
    println("${passes.count { it }} of ${passes.size} tests passed")
    exitProcess(if (passes.isNotEmpty() && passes.all { it }) 0 else 1)
}

private fun passes(name: String, test: () -> Unit): Boolean = try {
    test()
    true
} catch (exception: InvocationTargetException) {
    println("$name failed: ${exception.targetException.stackTraceToString()}")
    false
}
