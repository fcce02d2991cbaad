#pragma once

#include <google/protobuf/util/message_differencer.h>
#include <gtest/gtest.h>

namespace guandu::test {

inline testing::AssertionResult same(const google::protobuf::Message& left,
                                     const google::protobuf::Message& right) {
  if (left.SerializeAsString() == right.SerializeAsString()) return testing::AssertionSuccess();
  std::string differences;
  {
    google::protobuf::util::MessageDifferencer differencer;
    differencer.ReportDifferencesToString(&differences);
    differencer.Compare(left, right);
  }
  return testing::AssertionFailure() << differences;
}

}  // namespace guandu::test
