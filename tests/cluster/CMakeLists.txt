guandu_tests(cluster . guandu_test_crowd)
add_dependencies(cluster_tests guandu)
